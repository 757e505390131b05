// Written by `manage.py codegen` from the server's metadata. Edits here are overwritten.

import { ResourcePages } from "@/crud/pages/ResourcePages";

export default function RolePage() {
  return <ResourcePages path={"blade-system/role"} route={"/system/role"} />;
}
