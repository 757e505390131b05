// Written by `manage.py codegen`. Make your changes in features/erp/syncOverrides.tsx.
// Seal: 4dade238c5153970

import { ResourcePages } from "@/crud/pages/ResourcePages";
import { overrides } from "@/features/erp/syncOverrides";

export default function ErpSyncPage() {
  return <ResourcePages path={"erp/sync"} route={"/erp/sync"} overrides={overrides} />;
}
