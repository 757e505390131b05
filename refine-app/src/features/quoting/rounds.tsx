import type { ComponentType } from "react";
import { Navigate, useSearchParams } from "react-router";

import { pageOf } from "@/features/projects/addresses";
import { ProjectFrame } from "@/features/projects/ProjectFrame";
import { hasSecondRound } from "@/features/projects/standing";
import type { Project } from "@/generated/types";

export type Round = 1 | 2;
export type RoundProps = { project: Project; round: Round };

export const latestRound = (project: Project): Round => (hasSecondRound(project) ? 2 : 1);

type Tab = keyof typeof pageOf;

/** A page that has a tab for each round. The address's `quotedType` says which. */
export function RoundPage({
  tabs: [first, second],
  part: Part,
}: {
  tabs: [Tab, Tab];
  part: ComponentType<RoundProps>;
}) {
  const round = useSearchParams()[0].get("quotedType") === "2" ? 2 : 1;
  return (
    <ProjectFrame tab={round === 1 ? first : second}>
      {(project) =>
        round > latestRound(project) ? (
          <Navigate to={pageOf[first](project.id)} replace />
        ) : (
          <Part key={round} project={project} round={round} />
        )
      }
    </ProjectFrame>
  );
}
