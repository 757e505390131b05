// Prints the browser's messages as JSON, in the shape of server_text.Text. Usage: node browser_text.mjs ROOT
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

// An `import` would first scan its nine megabytes for exports.
const ts = createRequire(import.meta.url)("typescript");

const SOURCE = "refine-app/src";
const CHINESE = /[\u3400-\u9fff]/;
const root = process.argv[2];
const messages = new Set();
const faults = [];

function uncataloguable(node) {
  if (ts.isJsxText(node)) return "JSX text";
  if (ts.isTemplateLiteralToken(node)) return "a template literal";
  if (ts.isJsxAttribute(node.parent)) return "a JSX attribute";
  return null;
}

function isPunctuationForT({ text, parent }) {
  return /\P{ASCII}/u.test(text) && ts.isCallExpression(parent) && parent.expression.getText() === "t";
}

function visit(node, file) {
  const isText = ts.isStringLiteral(node) || ts.isJsxText(node) || ts.isTemplateLiteralToken(node);
  if (isText && (CHINESE.test(node.text) || isPunctuationForT(node))) {
    const where = uncataloguable(node);
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    if (where) faults.push(`${file.fileName}:${line}: Chinese in ${where}: use t() with placeholders`);
    else messages.add(node.text);
  }
  ts.forEachChild(node, (child) => visit(child, file));
}

for (const name of readdirSync(path.join(root, SOURCE), { recursive: true }).toSorted()) {
  if (/\.tsx?$/.test(name) && !/\.(test|spec|d)\.tsx?$/.test(name)) {
    const shown = path.join(SOURCE, name);
    const file = ts.createSourceFile(shown, readFileSync(path.join(root, shown), "utf8"), ts.ScriptTarget.Latest, true);
    visit(file, file);
  }
}
process.stdout.write(JSON.stringify({ messages: [...messages], faults }));
