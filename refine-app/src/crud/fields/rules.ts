import type { FieldMeta, FormRule } from "@/generated/types";

/** The first of the server's rules that `value` breaks, judged as the server would. */
export function problemWith(field: FieldMeta, value: unknown): string | undefined {
  // The server trims text, but a password reaches it only as a digest.
  const given = typeof value === "string" && field.widget !== "password" ? value.trim() : value;
  const isEmpty = given == null || given === "" || (Array.isArray(given) && given.length === 0);
  const breaks = (rule: FormRule) => (isEmpty ? rule.required : typeof given === "string" && !fits(rule, given));
  return field.rules.find(breaks)?.message;
}

function fits({ min = 0, max = Infinity, pattern }: FormRule, text: string): boolean {
  // By code point, as Python counts: a rare character in a name is one, not two.
  const { length } = Array.from(text);
  return min <= length && length <= max && (!pattern || new RegExp(pattern).test(text));
}

export function asOptional(field: FieldMeta): FieldMeta {
  return { ...field, required: false, rules: field.rules.filter((rule) => !rule.required) };
}
