import { structuredPatch } from "diff";

export type Line = { mark: "same" | "added" | "removed" | "gap"; before?: number; after?: number; text: string };

const CONTEXT = 3;

export function linesOf(text: string): Line[] {
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  return lines.map((line, index) => ({ mark: "same", after: index + 1, text: line }));
}

/** The lines that differ, each with a few around it. A gap stands for those left out. */
export function differences(before: string, after: string): Line[] {
  const { hunks } = structuredPatch("", "", before, after, "", "", { context: CONTEXT, stripTrailingCr: true });
  return hunks.flatMap(({ oldStart, newStart, lines }) => {
    let [old, now] = [oldStart, newStart];
    const found: Line[] = oldStart > 1 ? [{ mark: "gap", text: "⋯" }] : [];
    for (const line of lines) {
      const text = line.slice(1);
      if (line[0] === "+") found.push({ mark: "added", after: now++, text });
      if (line[0] === "-") found.push({ mark: "removed", before: old++, text });
      if (line[0] === " ") found.push({ mark: "same", before: old++, after: now++, text });
    }
    return found;
  });
}
