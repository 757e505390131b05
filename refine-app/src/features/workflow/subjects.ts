import type { ReactNode } from "react";

export type ReviewTab = {
  key: string;
  label: string;
  /** Whoever is not its reviewer needs one of these. */
  keys?: string[];
  children: ReactNode;
};

/** What a reviewer reads. A feature that owns a category exports one as `subject` from its `reviewSubject.tsx`. */
export type ReviewSubject = {
  category: string;
  tabs: (businessId: number) => ReviewTab[];
  /** Those that only some of its records have. */
  moreTabs?: (businessId: number) => Promise<ReviewTab[]>;
  /** Its own page, for those who have it in their scope. */
  page: (businessId: number) => string;
};

const subjects = import.meta.glob<ReviewSubject>("../*/reviewSubject.tsx", { eager: true, import: "subject" });

export const subjectOf = (category: string) => Object.values(subjects).find((each) => each.category === category);
