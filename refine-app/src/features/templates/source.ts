/** An upload, or else a saved template, or else the sample of that type as it was shipped. */
export type TemplateSource = { fileId?: number; id?: number; fileTplType?: number };
