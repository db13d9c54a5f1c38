// Node.js needs this module's file name, under which its types aren't published.
declare module "selenium-webdriver/remote/index.js" {
  export * from "selenium-webdriver/remote";
}
