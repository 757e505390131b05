import { App as Feedback, ConfigProvider } from "antd";
import zhCN from "antd/es/locale/zh_CN";
import { RouterProvider } from "react-router/dom";

import { router } from "./router";
import { theme } from "./theme";

export function App() {
  return (
    <ConfigProvider locale={zhCN} theme={theme} button={{ autoInsertSpace: false }}>
      <Feedback message={{ maxCount: 3 }}>
        <RouterProvider router={router} />
      </Feedback>
    </ConfigProvider>
  );
}
