// Written by `manage.py codegen`. Make your changes in features/templates/templateOverrides.tsx.
// Seal: 57f5bce23a5023a7

import { ResourcePages } from "@/crud/pages/ResourcePages";
import { overrides } from "@/features/templates/templateOverrides";

export default function FileTemplatePage() {
  return <ResourcePages path={"system/filetpl"} route={"/system/filetpl"} overrides={overrides} />;
}
