// Written by `manage.py codegen` from the server's metadata. Edits here are overwritten.

import { ResourcePages } from "@/crud/pages/ResourcePages";

export default function SystemEntryPage() {
  return <ResourcePages path={"blade-system/dict"} route={"/system/dict"} />;
}
