type OfProject = { id: number; projectId: number };

export const changePage = {
  add: (projectId: number) => `/projectChange/add/${projectId}`,
  edit: ({ id, projectId }: OfProject) => `/projectChange/edit/${projectId}/${id}`,
  detail: ({ id, projectId }: OfProject) => `/projectChange/detail/${projectId}/${id}`,
  /** For a review, which does not know the project. */
  alone: (id: number) => `/projectChange/detail/${id}`,
};
