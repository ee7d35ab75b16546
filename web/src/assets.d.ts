/** `icon:SET/NAME` is the URL of an Iconify icon. See web/build/icons.mjs. */
declare module "icon:*" {
  const url: string;
  export default url;
}

declare module "*.css";
