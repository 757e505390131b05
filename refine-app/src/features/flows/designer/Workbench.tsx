import "./designer.css";

import {
  DownloadOutlined,
  ExpandOutlined,
  FolderOpenOutlined,
  RedoOutlined,
  UndoOutlined,
  ZoomInOutlined,
  ZoomOutOutlined,
} from "@ant-design/icons";
import { App, Button, Flex, Space, Tooltip, Upload } from "antd";
import { type ReactNode, useEffect, useReducer, useRef, useState } from "react";

import { useConfirm } from "@/components";
import { t } from "@/locales";

import { Editor } from "./Editor";
import { saveAs, textOf } from "./files";
import { Overview, Panel } from "./Panel";
import type { Rules } from "./Steps";

type Props = {
  /** Read once, as are the `rules`. */
  xml: string;
  rules: Rules;
  fileName: string;
  onEdit: () => void;
  /** At the end of the toolbar. */
  buttons: (editor: Editor) => ReactNode;
  /** Notices. They go below the canvas, which then does not jump as they come and go. */
  children: ReactNode;
};

/** The canvas, its toolbar and its side panel. */
export function Workbench({ fileName, onEdit, buttons, children, ...props }: Props) {
  const { message } = App.useApp();
  const confirm = useConfirm();
  const canvas = useRef<HTMLDivElement>(null);
  const [{ xml, rules, onEdit: reportEdit }] = useState({ ...props, onEdit });
  const [editor, setEditor] = useState<Editor>();
  const [, redraw] = useReducer((n: number) => n + 1, 0);

  useEffect(() => {
    let isWanted = true;
    const made = new Editor(canvas.current!, rules, { onEdit: reportEdit, onChange: redraw });
    made
      .open(xml)
      .catch(() => isWanted && message.error(t("流程图无法显示，可以打开本地文件来替换它"), 5))
      .finally(() => isWanted && setEditor(made));
    return () => {
      isWanted = false;
      made.destroy();
    };
  }, [xml, rules, reportEdit, message]);

  async function openFile(file: File) {
    if (
      !(await confirm(t("用“{name}”替换当前的流程图?", { name: file.name }), {
        content: t("替换后不能撤销，保存后才会写入模型。"),
      }))
    )
      return;
    try {
      await editor?.open(await textOf(file));
      reportEdit();
    } catch {
      void message.error(t("请上传 bpmn20.xml 标准格式文件"), 5);
    }
  }

  const tool = (title: string, icon: ReactNode, onClick: () => void, disabled = false) => (
    <Tooltip title={title} placement="bottom">
      <Button aria-label={title} {...{ icon, onClick, disabled }} />
    </Tooltip>
  );
  const selected = editor?.selected;
  return (
    <>
      <Flex gap={8} wrap className="flow-toolbar">
        {editor && (
          <>
            <Space.Compact>
              {tool(t("撤销上一步"), <UndoOutlined />, () => editor.history.undo(), !editor.history.canUndo())}
              {tool(t("重做"), <RedoOutlined />, () => editor.history.redo(), !editor.history.canRedo())}
            </Space.Compact>
            <Space.Compact>
              {tool(t("缩小"), <ZoomOutOutlined />, () => editor.zoom(-1))}
              {tool(t("放大"), <ZoomInOutlined />, () => editor.zoom(1))}
              {tool(t("显示全图"), <ExpandOutlined />, () => editor.fit())}
            </Space.Compact>
            <Upload
              accept=".xml,.bpmn"
              showUploadList={false}
              beforeUpload={(file) => (void openFile(file), Upload.LIST_IGNORE)}
            >
              <Button icon={<FolderOpenOutlined aria-hidden />}>{t("打开本地文件")}</Button>
            </Upload>
            <Button
              className="wide-only"
              icon={<DownloadOutlined aria-hidden />}
              onClick={async () => saveAs(fileName, await editor.xml())}
            >
              {t("另存为文件")}
            </Button>
            <Flex gap={8} flex={1} justify="end" align="center">
              {buttons(editor)}
            </Flex>
          </>
        )}
      </Flex>
      <div className="flow-workbench">
        <div ref={canvas} className="flow-canvas" />
        <aside className="flow-panel" aria-label={t("节点设置")}>
          {editor && selected ? (
            <Panel key={selected.id} steps={editor.steps} element={selected} />
          ) : (
            editor && <Overview steps={editor.steps} process={editor.process} />
          )}
        </aside>
      </div>
      <div className="flow-notices">{children}</div>
    </>
  );
}
