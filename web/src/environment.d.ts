// What the bundler supplies.

declare module "*.css";
