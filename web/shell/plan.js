/** The files of this build and their roles, as the build wrote them into the page. */
export const plan = JSON.parse(document.getElementById("boot").dataset.plan);

export const absolute = (url) => new URL(url, location.href).href;
