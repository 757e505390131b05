// Written by `manage.py codegen`. Make your changes in features/orders/returnOverrides.tsx.
// Seal: 74650e85e5c57c0c

import { ResourcePages } from "@/crud/pages/ResourcePages";
import { overrides } from "@/features/orders/returnOverrides";

export default function ReturnPage() {
  return <ResourcePages path={"accept"} route={"/accept/accept"} overrides={overrides} />;
}
