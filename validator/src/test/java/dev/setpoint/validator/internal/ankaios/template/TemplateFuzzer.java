package dev.setpoint.validator.internal.ankaios.template;

import java.nio.charset.StandardCharsets;

/** Any template gives text or located faults, and never an exception. */
public final class TemplateFuzzer {
    private TemplateFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        String template = new String(data, StandardCharsets.UTF_8);
        Template.Result result = Template.render(template, TemplateTest.ALIASES, TemplateBudget.forDocument(1));
        if ((result.text() == null) == result.faults().isEmpty()) {
            throw new AssertionError("neither text nor faults, or both");
        }
        for (Fault fault : result.faults()) {
            if (fault.at().start() < 0
                    || fault.at().start() >= fault.at().end()
                    || fault.at().end() > template.length()) {
                throw new AssertionError("a fault outside the template: " + fault);
            }
        }
    }
}
