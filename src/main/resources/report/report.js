const control = id => document.getElementById(id);
const heads = [...document.querySelectorAll('thead th')];
const rows = [...document.querySelectorAll('tbody tr')];

function filter() {
  const words = control('words').value.toLowerCase().split(/\s+/).filter(Boolean);
  const stage = control('stage').value;
  const flag = control('flag').value;
  const matches = cell => cell.dataset.words !== undefined
    && words.every(word => cell.dataset.words.includes(word))
    && (!flag || cell.dataset.flags.split(' ').includes(flag));
  const columns = new Set([0]);
  for (const row of rows) {
    const found = !stage || row.dataset.stage === stage ? [...row.cells].filter(matches) : [];
    found.forEach(cell => columns.add(cell.cellIndex));
    row.hidden = found.length === 0;
    for (const cell of row.querySelectorAll('td')) cell.classList.toggle('faded', !found.includes(cell));
  }
  for (const cell of [...heads, ...rows.flatMap(row => [...row.cells])]) cell.hidden = !columns.has(cell.cellIndex);
  control('count').value = `${rows.filter(row => !row.hidden).length} of ${rows.length} clusters`;
}

document.forms[0].addEventListener('input', filter);
document.forms[0].addEventListener('submit', event => event.preventDefault());
filter();
