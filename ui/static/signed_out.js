// When the session ends, offer to sign in again in another tab, so that nothing typed is lost.
const plainFetch = window.fetch;
window.fetch = async (...request) => {
  const response = await plainFetch(...request);
  element.querySelector("#signed-out").hidden = response.status !== 401;
  return response;
};
