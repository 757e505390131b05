// Written by `manage.py codegen`. Make your changes in features/suppliers/overrides.tsx.
// Seal: be69bbae42097457

import { ResourcePages } from "@/crud/pages/ResourcePages";
import { overrides } from "@/features/suppliers/overrides";

export default function SupplierPage() {
  return <ResourcePages path={"supplier"} route={"/supplierLibrary/main"} overrides={overrides} />;
}
