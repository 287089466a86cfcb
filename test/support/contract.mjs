import Ajv from 'ajv';
import addFormats from 'ajv-formats';

/** Holds JSON against an OpenAPI document, as another team's validator would. */
export function contractOf(document) {
  const ajv = addFormats(new Ajv({ strictTypes: false }));
  ajv.addVocabulary(Object.keys(document)).addSchema(document, 'api');
  const compile = (name) => ajv.getSchema(`api#/components/schemas/${name}`);
  const faults = (validate, json) => (validate(json) ? [] : validate.errors);
  const validatorOf = ({ $ref, ...inline }) =>
    $ref ? ajv.getSchema(`api${$ref}`) : ajv.compile(inline);

  function operationAt(method, url) {
    const path = Object.keys(document.paths).find((one) =>
      new RegExp(`^${one.replace(/{\w+}/g, '[^/?]+')}(\\?|$)`).test(url),
    );
    return document.paths[path][method.toLowerCase()];
  }

  return {
    compile,
    operationAt,
    faultsIn: (name, json) => faults(compile(name), json),
    faultsInRequest: ({ requestBody }, json) =>
      faults(validatorOf(requestBody.content['application/json'].schema), json),
    faultsInAnswer({ responses }, { status, headers, body, text }) {
      if (status === 204) return responses[status] ? [] : ['204 is not listed'];
      const [type] = headers.get('content-type').split(';');
      return faults(validatorOf(responses[status].content[type].schema), body || text);
    },
  };
}
