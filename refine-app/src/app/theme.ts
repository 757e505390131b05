import type { ThemeConfig } from "antd";

/** `cssVar` publishes each token as `--ant-…`, which is how the stylesheets stay in step with it. */
export const theme: ThemeConfig = {
  cssVar: true,
  hashed: false,
  token: {
    colorPrimary: "#1d5bbf",
    colorInfo: "#1d5bbf",
    colorPrimaryBg: "#ebf2fd",
    colorInfoBg: "#f0f5fd",
    colorInfoBorder: "#c5d8f5",
    colorError: "#d4312f",
    colorTextBase: "#101828",
    colorTextDescription: "#667085",
    colorBgLayout: "#f3f5f8",
    colorBorder: "#d3d8e0",
    colorBorderSecondary: "#e8ebf0",
    borderRadius: 4,
    fontFamily: `-apple-system, "Segoe UI", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif`,
  },
  components: {
    Button: { primaryShadow: "none", defaultShadow: "none", dangerShadow: "none" },
    Card: { bodyPadding: 16, headerPadding: 16, headerHeight: 46, headerFontSize: 15 },
    Descriptions: { labelColor: "#667085", itemPaddingBottom: 10 },
    Form: { itemMarginBottom: 22, verticalLabelPadding: "0 0 4px" },
    Menu: {
      itemHeight: 34,
      itemMarginBlock: 2,
      itemMarginInline: 8,
      subMenuItemBg: "transparent",
      activeBarBorderWidth: 0,
    },
    Table: { headerBg: "#f7f8fa", headerColor: "#475467", cellPaddingBlockMD: 9, cellPaddingInlineMD: 12 },
  },
};
