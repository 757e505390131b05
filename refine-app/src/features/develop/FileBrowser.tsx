import { Segmented, Tag, Typography } from "antd";
import { useMemo, useState } from "react";

import type { PreviewFile } from "@/generated/types";
import { t } from "@/locales";

import { differences, linesOf } from "./lines";

/** In the order of what most needs a look. */
export const STATUSES = {
  edited: { label: t("被手工改过"), color: "red" },
  changed: { label: t("修改"), color: "blue" },
  removed: { label: t("删除"), color: "orange" },
  added: { label: t("新增"), color: "green" },
  kept: { label: t("保留"), color: "default" },
  unchanged: { label: t("不变"), color: "default" },
} satisfies Record<PreviewFile["status"], object>;

const MARKS = { added: "+", removed: "−", same: "", gap: "" };
const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

function StatusTag({ file }: { file: PreviewFile }) {
  const { label, color } = STATUSES[file.status];
  return <Tag color={color}>{label}</Tag>;
}

/** The file to open first: a table's model says the most about it. */
function firstOf(files: PreviewFile[]): PreviewFile | undefined {
  const written = files.filter((file) => file.status === "added" || file.status === "changed");
  const modelOf = (among: PreviewFile[]) => among.find((file) => file.path.endsWith("/generated_model.py"));
  return files.find((file) => file.status === "edited") ?? modelOf(written) ?? written[0] ?? modelOf(files) ?? files[0];
}

export function FileBrowser({ files }: { files: PreviewFile[] }) {
  const [path, setPath] = useState<string>();
  const open = files.find((file) => file.path === path) ?? firstOf(files);
  const folders = [...new Set(files.map((file) => folderOf(file.path)))].sort();
  return (
    <div className="file-browser">
      <nav aria-label={t("文件")}>
        {folders.map((folder) => (
          <section key={folder}>
            <h3>{folder}</h3>
            {files
              .filter((file) => folderOf(file.path) === folder)
              .map((file) => (
                <button
                  key={file.path}
                  title={file.path}
                  aria-current={file === open}
                  onClick={() => setPath(file.path)}
                >
                  <span>{file.path.slice(folder.length)}</span>
                  <StatusTag file={file} />
                </button>
              ))}
          </section>
        ))}
      </nav>
      {open && <FileView key={open.path} file={open} />}
    </div>
  );
}

function FileView({ file }: { file: PreviewFile }) {
  const { before, after, status } = file;
  const differs = before !== null && before !== after && status !== "kept";
  const [isWhole, setWhole] = useState(!differs);
  const text = (status === "kept" ? before : after) ?? before ?? "";
  const lines = useMemo(
    () => (isWhole ? linesOf(text) : differences(before ?? "", after ?? "")),
    [isWhole, text, before, after],
  );
  const views = [
    { value: false, label: t("差异") },
    { value: true, label: t("全文") },
  ];
  return (
    <article aria-label={file.path}>
      <header>
        <div>
          <Typography.Text strong copyable={{ text, tooltips: [t("复制内容"), t("复制成功!")] }}>
            {file.path}
          </Typography.Text>
          <div className="muted">
            {file.isYours ? t("只生成一次，之后归你维护，再次生成不会改动它") : t("每次生成都会重写，请勿手工修改")}
          </div>
        </div>
        {differs && <Segmented size="small" options={views} value={isWhole} onChange={setWhole} />}
      </header>
      <div className="code" tabIndex={0}>
        {lines.length === 0 && <p className="muted">{t("（空文件）")}</p>}
        <table>
          <tbody>
            {lines.map((line, index) => (
              <tr key={index} className={`code-${line.mark}`}>
                {!isWhole && <td className="code-number">{line.before}</td>}
                <td className="code-number">{line.after}</td>
                <td className="code-mark">{MARKS[line.mark]}</td>
                <td>{line.text}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </article>
  );
}
