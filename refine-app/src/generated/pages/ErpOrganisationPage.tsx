// Written by `manage.py codegen` from the server's metadata. Edits here are overwritten.

import { ResourcePages } from "@/crud/pages/ResourcePages";

export default function ErpOrganisationPage() {
  return <ResourcePages path={"erp/organisation"} route={"/erp/organisation"} />;
}
