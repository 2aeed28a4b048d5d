/** The content security policy refuses a style attribute, and bits-ui's Command.Item has one. A directive passes. */
const commandItemStyle = {
  name: 'command-item-style',
  markup: ({ content, filename }) =>
    filename?.endsWith('command-item.svelte')
      ? { code: content.replace('style="display: contents;"', 'style:display="contents"') }
      : undefined,
};

export default { preprocess: commandItemStyle };
