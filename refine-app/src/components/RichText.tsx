import { Skeleton } from "antd";
import { lazy, Suspense } from "react";

import { Blank } from "./Figures";
import type { RichTextProps } from "./RichTextEditor";

const Editor = lazy(() => import("./RichTextEditor"));

/** Only for the value of a rich-text field, which the server has sanitised. */
export function RichText({ html }: { html?: string | null }) {
  return html ? <div className="rich-text" dangerouslySetInnerHTML={{ __html: html }} /> : <Blank />;
}

/** The editor is larger than any page, so it is fetched when one is first shown. */
export function RichTextInput(props: RichTextProps) {
  return (
    <Suspense fallback={<Skeleton active title={false} paragraph={{ rows: 6 }} />}>
      <Editor {...props} />
    </Suspense>
  );
}
