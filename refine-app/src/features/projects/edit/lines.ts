/** A project's lines while they are being edited. */

import type { Product, ProjectLine, RequisitionLine, Upload } from "@/generated/types";

export const MOST_LINES = 5000;
export const TYPED = ["smCode", "smName", "smSpec", "smModel", "smUnit", "smNum", "remark"] as const;
export type Typed = (typeof TYPED)[number];

export type DraftLine = Record<Typed, string> & {
  key: number;
  smId?: number;
  srpCode?: string;
  buyerNote: string;
  samplePhoto: Upload[];
  /** By wire name, from the last attempt to save. */
  problems?: Record<string, string | undefined>;
};

let lastKey = 0;

export function newLine(values: object = {}): DraftLine {
  const blank = { ...Object.fromEntries(TYPED.map((wire) => [wire, ""])), buyerNote: "", samplePhoto: [] };
  const given = Object.fromEntries(Object.entries(values).filter(([, value]) => value != null));
  return { ...blank, ...given, key: ++lastKey } as unknown as DraftLine;
}

export const fromSaved = (line: ProjectLine) => newLine(line);

export const fromProduct = ({ code, name, spec, unit }: Product) =>
  newLine({ smCode: code, smName: name, smSpec: spec, smUnit: unit });

export function fromRequisition(line: RequisitionLine): DraftLine {
  const { id, srpCode, smCode, smName, smSpec, smModel, smUnit, availableNum } = line;
  return newLine({ smId: id, srpCode, smCode, smName, smSpec, smModel, smUnit, smNum: availableNum });
}

export function isBlank(line: DraftLine): boolean {
  return !line.smId && !line.buyerNote && line.samplePhoto.length === 0 && TYPED.every((wire) => !line[wire].trim());
}

export function toSent(line: DraftLine) {
  const { smId, smCode, smName, smSpec, smModel, smUnit, smNum, remark, buyerNote, samplePhoto } = line;
  return { smId, smCode, smName, smSpec, smModel, smUnit, smNum, remark, buyerNote, samplePhoto };
}
