// Written by `manage.py codegen`. Make your changes in features/erp/connectionOverrides.tsx.
// Seal: 143ac3373ece5060

import { ResourcePages } from "@/crud/pages/ResourcePages";
import { overrides } from "@/features/erp/connectionOverrides";

export default function ErpConnectionPage() {
  return <ResourcePages path={"erp/connection"} route={"/erp/connection"} overrides={overrides} />;
}
