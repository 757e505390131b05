export const NOTICES = "/bidWinnerNotice/main";

type OfProject = { id: number; projectId: number };

export const noticePage = {
  add: (projectId: number) => `/bidWinnerNotice/add?projectId=${projectId}`,
  edit: ({ id, projectId }: OfProject) => `/bidWinnerNotice/edit?projectId=${projectId}&id=${id}`,
  detail: ({ id, projectId }: OfProject) => `/bidWinnerNotice/detail?projectId=${projectId}&id=${id}`,
};

export const clarificationPage = {
  add: (projectId: number) => `/projectClarify/edit?projectId=${projectId}`,
  edit: ({ id, projectId }: OfProject) => `/projectClarify/edit?projectId=${projectId}&id=${id}`,
  detail: ({ id }: OfProject) => `/projectClarify/detail?id=${id}`,
};
