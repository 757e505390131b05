export const LIBRARY = "/supplierLibrary/main";
export const BLACKLIST = "/supplierLibrary/blackList";
