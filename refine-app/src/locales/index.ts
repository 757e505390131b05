import { createInstance } from "i18next";

export const i18n = createInstance();

void i18n.init({
  lng: "zh",
  fallbackLng: false,
  resources: {},
  initAsync: false,
  // The Chinese wording is the key, so its punctuation means nothing.
  keySeparator: false,
  nsSeparator: false,
  interpolation: { prefix: "{", suffix: "}", escapeValue: false },
});

/** Translates `text`, then fills its `{name}` placeholders. Users' text goes in `values`, never in `text`. */
export function t(text: string, values?: Record<string, string | number | null | undefined>): string {
  return i18n.t(text, { replace: values, skipInterpolation: !values });
}
