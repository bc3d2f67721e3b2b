// The peer: checks every YAML file under a folder against one JSON Schema, compiled once.
// usage: node ajv-fleet.cjs SCHEMA FOLDER
const fs = require("node:fs");
const path = require("node:path");
const Ajv = require("ajv/dist/2019");
const yaml = require("js-yaml");

const [schemaFile, folder] = process.argv.slice(2);
const validate = new Ajv({ strict: false, allErrors: true }).compile(JSON.parse(fs.readFileSync(schemaFile, "utf8")));

function check(directory) {
  for (const entry of fs.readdirSync(directory, { withFileTypes: true })) {
    const file = path.join(directory, entry.name);
    if (entry.isDirectory()) {
      check(file);
    } else if (!validate(yaml.load(fs.readFileSync(file, "utf8")))) {
      console.log(file, JSON.stringify(validate.errors));
      process.exitCode = 1;
    }
  }
}

check(folder);
