import type { Project } from "@/generated/types";
import { useSession } from "@/providers";

import { buyersNextStep, type NextStep, suppliersNextStep } from "./nextStep";

export function useViewer() {
  const { user, can, isDemo } = useSession();
  const isSupplier = user.supplierId !== null;
  const nextStepOf = (project: Project): NextStep =>
    isSupplier ? suppliersNextStep(project) : buyersNextStep(project, can("purchaseorder_add"), can("project_add"));
  return { isSupplier, can, isDemo, nextStepOf };
}
