import "@/features/projects/projects.css";

import { Tag, type TagProps } from "antd";

/** Looks like a project's status, whose colours are dark enough to read. */
export function StateTag(tag: TagProps) {
  return <Tag className="status" bordered={false} {...tag} />;
}
