// Written by `manage.py codegen` from the server's metadata. Edits here are overwritten.

import { ResourcePages } from "@/crud/pages/ResourcePages";

export default function ErpSupplierPage() {
  return <ResourcePages path={"erp/supplier"} route={"/erp/supplier"} />;
}
