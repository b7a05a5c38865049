// happy-dom's own types would bring Node's into the whole client.
declare const happyDOM: { settings: Record<"navigation" | "fetch", Record<string, unknown>> };

// Left alone, happy-dom follows links and sends requests to a real port.
const { settings } = happyDOM;
settings.navigation.disableMainFrameNavigation = true;
settings.navigation.disableChildPageNavigation = true;
settings.navigation.disableFallbackToSetURL = true;
settings.fetch.interceptor = {
  async beforeAsyncRequest({ request }: { request: Request }) {
    throw new Error(`A test asked the network for ${request.url}`);
  },
};
