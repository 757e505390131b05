import { Loaded } from "@/components";
import { useApiQuery } from "@/providers";

import { ContractInfo, ContractTerms, ItsProject } from "./ContractInfo";

const PARTS = { contract: ContractInfo, terms: ContractTerms, project: ItsProject };

export function Reviewed({ id, part }: { id: number; part: keyof typeof PARTS }) {
  const Part = PARTS[part];
  return (
    <Loaded query={useApiQuery("contract/detail", { id })} inline>
      {(contract) => <Part of={contract} />}
    </Loaded>
  );
}
