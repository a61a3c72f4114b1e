// Asks the user where a warehouse is, and for its keys. Each function gives undefined if the user backs out.
import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import * as vscode from 'vscode';
import { DESCRIBE_REQUEST, type Place, type PlaceReport, type Proposal } from '../../server/src/lsp/lake/protocol';
import { withoutLinks } from '../../server/src/lsp/plain-text';
import type { Keys, Warehouse, Warehouses } from './warehouses';

const PROFILE_KEY = 's3.profile';

function describe(warehouses: Warehouses, place: Place): Promise<PlaceReport> {
  return warehouses.request(DESCRIBE_REQUEST, place);
}

async function ask(options: vscode.InputBoxOptions): Promise<string | undefined> {
  const title = vscode.l10n.t('Connect to a Warehouse');
  return (await vscode.window.showInputBox({ title, ignoreFocusOut: true, ...options }))?.trim();
}

function required(text: string): string | undefined {
  return text.trim() === '' ? vscode.l10n.t('This cannot be empty.') : undefined;
}

/** A file's proposal only fills in the prompts, so nothing is used that the user has not seen. */
export async function askForWarehouse(warehouses: Warehouses, proposal?: Proposal): Promise<Warehouse | undefined> {
  const typed = await ask({
    prompt: vscode.l10n.t(
      'Where is the warehouse? Give a folder, an address such as s3://bucket/path, or the address of a REST catalog.',
    ),
    value: proposal?.location ?? '',
    async validateInput(text) {
      if (/\$\{|\{\{/.test(text)) return vscode.l10n.t('Replace the placeholder with its value.');
      if (text.trim() === '') return required(text);
      const { fields, problem } = await describe(warehouses, { location: text.trim(), conf: {} });
      return fields.length === 0 && problem ? withoutLinks(problem) : undefined;
    },
  });
  if (!typed) return undefined;
  const location = absolute(typed, proposal?.uri);
  const catalog =
    proposal?.catalog ??
    (await ask({
      prompt: vscode.l10n.t('What does your SQL call this catalog? Its tables are then checked against the warehouse.'),
      value: 'paimon',
      validateInput: required,
    }));
  if (!catalog) return undefined;

  const conf: Place['conf'] = {};
  for (const field of (await describe(warehouses, { location, conf })).fields) {
    if (field.secret || field.key === PROFILE_KEY) continue;
    const value = await askForField(field, proposal?.conf[field.key]);
    if (value === undefined) return undefined;
    if (value !== '') conf[field.key] = value;
  }
  const { endpoint, problem } = await describe(warehouses, { location, conf });
  if (problem) throw new Error(problem);
  if (endpoint !== undefined && !(await confirm(endpoint, location))) return undefined;

  const { warehouse, uri = vscode.window.activeTextEditor?.document.uri.toString() } = proposal ?? {};
  const same = warehouses.all.find(
    (one) => one.catalog === catalog && (one.location === location || one.warehouse === warehouse),
  );
  return { id: same?.id ?? randomUUID(), catalog, warehouse, uri, location, conf, endpoint };
}

/** A relative path starts at the workspace folder. */
function absolute(location: string, uri: string | undefined): string {
  // One letter is a Windows drive.
  if (/^[a-z][a-z\d+.-]+:/i.test(location)) return location;
  const own = uri === undefined ? undefined : vscode.workspace.getWorkspaceFolder(vscode.Uri.parse(uri));
  const folder = (own ?? vscode.workspace.workspaceFolders?.[0])?.uri.fsPath ?? homedir();
  return resolve(folder, location.replace(/^~(?=$|[\\/])/, homedir));
}

function askForField(
  { key, secret, required: isRequired }: PlaceReport['fields'][number],
  value = '',
): Promise<string | undefined> {
  return ask({
    prompt: isRequired ? key : vscode.l10n.t('{0} (leave it empty if you have none)', key),
    value,
    password: secret,
    validateInput: (text) => (isRequired ? required(text) : undefined),
  });
}

/** A dialog, because a list would cut a long host name short. */
async function confirm(endpoint: string, location: string): Promise<boolean> {
  const detail = [
    vscode.l10n.t(
      'The metadata of {0} is read from this server, which receives your keys or requests signed with them. Nothing is written.',
      location,
    ),
    ...(endpoint.startsWith('http:') ? [vscode.l10n.t('The connection is not encrypted.')] : []),
  ].join('\n\n');
  const question = withoutLinks(vscode.l10n.t('Connect to {0}?', endpoint));
  return !!(await vscode.window.showWarningMessage(question, { modal: true, detail }, vscode.l10n.t('Connect')));
}

export interface Access {
  readonly warehouse: Warehouse;
  readonly keys: Keys;
}

/** @param mayReuse Offers the keys that are saved for this endpoint and location. */
export async function askForAccess(
  warehouses: Warehouses,
  given: Warehouse,
  mayReuse: boolean,
): Promise<Access | undefined> {
  const conf = Object.fromEntries(Object.entries(given.conf).filter(([key]) => key !== PROFILE_KEY));
  const warehouse = { ...given, conf, hasKeys: false };
  const { fields } = await describe(warehouses, warehouse);
  const secrets = fields.filter(({ secret }) => secret);
  if (secrets.length === 0) return { warehouse, keys: {} };

  const saved = mayReuse ? await warehouses.keysOf(warehouse) : undefined;
  const isRest = /^https?:/i.test(warehouse.location);
  const choices = [
    saved && { source: 'saved', label: vscode.l10n.t('Use the saved keys') },
    {
      source: 'typed',
      label: vscode.l10n.t('Enter keys'),
      detail: vscode.l10n.t("They are kept in VS Code's secret storage."),
    },
    fields.some(({ key }) => key === PROFILE_KEY) && { source: 'profile', label: vscode.l10n.t('Use an AWS profile') },
    {
      source: 'none',
      label: isRest ? vscode.l10n.t('Use no token') : vscode.l10n.t('Use the keys in the environment variables'),
    },
  ].flatMap((choice) => choice || []);
  const title = vscode.l10n.t('Keys for {0}', warehouse.endpoint ?? '');
  const choice = await vscode.window.showQuickPick(choices, { title, ignoreFocusOut: true });
  if (!choice) return undefined;
  if (choice.source === 'none') return { warehouse, keys: {} };
  if (choice.source === 'profile') {
    const profile = await ask({ prompt: PROFILE_KEY, value: 'default', validateInput: required });
    return profile ? { warehouse: { ...warehouse, conf: { ...conf, [PROFILE_KEY]: profile } }, keys: {} } : undefined;
  }
  const keys = choice.source === 'saved' ? saved : await askForKeys(secrets);
  return keys && { warehouse: { ...warehouse, hasKeys: true }, keys };
}

async function askForKeys(fields: PlaceReport['fields']): Promise<Keys | undefined> {
  const keys: Keys = {};
  for (const [index, field] of fields.entries()) {
    // Only a session token, which follows the two keys, may be left out.
    const value = await askForField({ ...field, required: index < 2 });
    if (value === undefined) return undefined;
    if (value !== '') keys[field.key] = value;
  }
  return keys;
}
