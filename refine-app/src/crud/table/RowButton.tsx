import { Button, type ButtonProps } from "antd";
import { Link } from "react-router";

/** A link or a button in a table's last column. */
export function RowButton({ to, ...button }: ButtonProps & { to?: string }) {
  return to ? <Link to={to}>{button.children}</Link> : <Button type="link" size="small" {...button} />;
}
