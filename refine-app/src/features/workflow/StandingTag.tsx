import "@/features/projects/projects.css";
import "./workflow.css";

import { StatusTag } from "@/features/projects/StatusTag";

/** How a review stands as a whole. */
export function StandingTag({ of }: { of: { verifyStatus: string; verifyStatusName: string | null } }) {
  return <StatusTag value={of.verifyStatus} name={of.verifyStatusName} />;
}
