// Gives each line of Verdicts.java's output to Ajv, and counts where the three validators agree.
const fs = require('node:fs');
const Ajv = require('ajv/dist/2020');

// The errors that only Setpoint can find, and the keywords that state them.
const EXTENSIONS = {
  'value.duplicate': /"x-linkml-unique"|"identifier":/,
  'key.mismatch': /"x-linkml-dict"/,
  'value.pattern': /"x-linkml-pattern"/,
};

const cases = fs.readFileSync(process.argv[2], 'utf8').trim().split('\n').map((line) => JSON.parse(line));
const count = { stock: 0, all: 0, extension: 0 };
for (const { name, schema, instance, networknt, errors } of cases) {
  const ajv = new Ajv({ strict: false }).validate(schema, instance);
  const setpoint = errors.length === 0;
  count.stock += ajv === networknt;
  if (ajv === networknt && ajv === setpoint) {
    count.all++;
  } else if (ajv && networknt && errors.every((rule) => EXTENSIONS[rule]?.test(JSON.stringify(schema)))) {
    count.extension++;
  } else {
    console.log(`${name}: valid for Ajv ${ajv}, networknt ${networknt}, Setpoint ${setpoint}`);
    process.exitCode = 1;
  }
}
console.log(`Ajv and networknt agree on ${count.stock} of ${cases.length} cases.`);
console.log(`Setpoint agrees with both on ${count.all}, and refuses ${count.extension} more by an x-linkml keyword.`);
