# Writes the ID that Akuity gave INSTANCE into RESOURCE, and lets the provider start on it.
# PATCH is a JSON merge patch with %s where the ID goes.
set -eu
id=$(kubectl get "$INSTANCE" --output 'jsonpath={.status.atProvider.id}')
case $id in
  '' | *[!A-Za-z0-9_-]*) echo "$INSTANCE has no usable ID in status.atProvider.id" >&2; exit 1 ;;
esac
kubectl patch "$RESOURCE" --type merge --field-manager swell-link --patch "$(printf "$PATCH" "$id")"
