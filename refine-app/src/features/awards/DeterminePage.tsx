import { useState } from "react";
import { Navigate } from "react-router";

import { Loaded, Loading } from "@/components";
import { pageOf } from "@/features/projects/addresses";
import { ProjectFrame } from "@/features/projects/ProjectFrame";
import { Opened } from "@/features/quoting/Opened";
import type { Project } from "@/generated/types";
import { useApiQuery } from "@/providers";

import { DetermineEditor } from "./DetermineEditor";

export default function DeterminePage() {
  return (
    <ProjectFrame tab="determine">
      {(project) =>
        project.actions.includes("determine") ? (
          <Determine project={project} />
        ) : (
          <Navigate to={pageOf.determination(project.id)} replace />
        )
      }
    </ProjectFrame>
  );
}

function Determine({ project }: { project: Project }) {
  const [withTax, setWithTax] = useState<boolean>();
  const query = useApiQuery("determineSupplier/detail", { projectId: project.id });
  // The editor takes its first values once, so they must not be an earlier visit's.
  if (!query.isFetchedAfterMount) return <Loading />;
  return (
    <Loaded query={query} inline>
      {(determination) => (
        <Opened project={project} withTax={withTax ?? determination.isRate === 1}>
          {(comparison) => (
            <DetermineEditor
              project={project}
              comparison={comparison}
              determination={determination}
              onBasis={setWithTax}
            />
          )}
        </Opened>
      )}
    </Loaded>
  );
}
