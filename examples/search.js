const api = 'https://shop.example.co.uk/api';

export function find(term) {
  return fetch(`${api}/find?q=${encodeURI(term)}`);
}
