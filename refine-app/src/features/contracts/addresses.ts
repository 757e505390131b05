export const CONTRACTS = "/contract/list";
export const ARCHIVED = "/contract/archived";
export const VERIFY = "/contract/verify";

type Of = { id: number; projectId: number };

const about = (path: string) => (contract: Of) => `${path}?projectId=${contract.projectId}&contractId=${contract.id}`;

export const contractPage = {
  add: (projectId: number) => `/contract/add?projectId=${projectId}`,
  edit: about("/contract/edit"),
  detail: about("/contract/detail"),
  sign: about("/contract/sign"),
  alone: (id: number) => `/contract/detail?contractId=${id}`,
  verify: (id: number) => `${VERIFY}?contractId=${id}`,
};
