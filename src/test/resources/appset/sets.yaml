# ApplicationSets. ApplicationSetCasesTest asks Swell, and ApplicationSetLab the real controller.
#
# spec    a merge patch for a set whose template is named $N-{{id}} and has the annotation `said`
# name, say   that name without $N-, and that annotation
# gives   the Applications, as NAME or NAME=SAID, in the order of their names
# finds   words of Swell's error, and `fails` words of the controller's
# ApplicationSetCase has the repository's files and the clusters.

clusters:
  spec: {generators: [clusters: {values: {v: 'at {{server}}'}}]}
  name: '{{nameNormalized}}'
  say: '{{metadata.labels.env}} {{ values.v }}'
  gives: [dev=dev at https://dev.example, 'in-cluster={{metadata.labels.env}} at https://kubernetes.default.svc', prod-eu=prod at https://prod.example]
selector:
  spec:
    goTemplate: true
    generators: [clusters: {selector: {matchExpressions: [{key: env, operator: NotIn, values: [dev]}]}}]
  name: '{{ .name | normalize }}'
  say: '{{ index .metadata.annotations "owner" }}{{ range $k, $v := .metadata.labels }} {{ base $k }}{{ end }}'
  gives: [prod-eu=ops secret-type env]
merge:
  spec:
    goTemplate: true
    generators:
      - merge:
          mergeKeys: [server]
          generators:
            - clusters: {selector: {matchExpressions: [{key: env, operator: Exists}]}, values: {a: '1', b: '1'}}
            - clusters: {selector: {matchLabels: {env: prod}}, values: {b: '2'}}
            - list: {elements: [{server: 'https://dev.example', extra: x}, {server: other, extra: z}]}
  name: '{{.nameNormalized}}'
  say: '{{.values.a}}{{.values.b}}{{ dig "extra" "-" . }}'
  gives: [dev=11x, prod-eu=12-]
nested:
  spec:
    generators:
      - matrix:
          generators:
            - git: {repoURL: $GIT, revision: main, directories: [{path: addons/*}, {path: addons/old, exclude: true}]}
            - matrix:
                generators:
                  - list: {elements: [{env: dev}, {env: prod}]}
                  - list: {elements: [{size: s}, {size: m}]}
        selector: {matchLabels: {size: s}}
  name: '{{path.basenameNormalized}}-{{env}}'
  say: '{{path[0]}} {{path}}'
  gives: [my-web-dev=addons addons/My_Web, my-web-prod=addons addons/My_Web]
files:
  spec:
    goTemplate: true
    goTemplateOptions: [missingkey=error]
    generators:
      - matrix:
          generators:
            - git: {repoURL: $GIT, revision: main, files: [{path: 'envs/*/config.yaml'}]}
            - list: {elements: [], elementsYaml: '{{ .apps | toJson }}'}
  name: '{{ .path.basename }}-{{ .id }}'
  say: '{{ .replicas }} {{ .path.filename }}'
  gives: [eu-a=2 config.yaml, eu-b=3 config.yaml]
by-cluster:
  spec:
    generators:
      - matrix:
          generators:
            - git: {repoURL: $GIT, revision: main, files: [{path: 'envs/*/config.yaml'}]}
            - clusters: {selector: {matchLabels: {env: '{{stage.name}}'}}}
  name: '{{nameNormalized}}'
  say: '{{apps.1.id}}'
  gives: [prod-eu=b]
patch:
  spec:
    goTemplate: true
    generators: [list: {elements: [{id: a, files: [x.yaml, z.yaml]}, {id: b}]}]
    templatePatch: |
      spec:
        project: other
        source:
          targetRevision: {{ .id }}
        {{- with .files }}
          helm:
            valueFiles: {{ toYaml . | nindent 8 }}
        {{- end }}
  name: '{{.id}}'
  gives: [a, b]

unknown-key:
  spec: {generators: [list: {elements: [{id: a}]}]}
  name: '{{ib}}'
  finds: its generator gives no key 'ib'
  fails: Invalid value
go-syntax:
  spec: {generators: [list: {elements: [{id: a}]}]}
  name: '{{.id}}'
  finds: 'set goTemplate: true'
  fails: Invalid value
old-syntax:
  spec: {goTemplate: true, generators: [list: {elements: [{id: a}]}]}
  name: '{{id}}'
  finds: takes for a function
  fails: function "id" not defined
no-value:
  spec: {goTemplate: true, generators: [list: {elements: [{id: a}]}]}
  name: '{{.ib}}'
  finds: <no value>
  fails: Invalid value
missing-key:
  spec: {goTemplate: true, goTemplateOptions: [missingkey=error], generators: [list: {elements: [{id: a}]}]}
  name: '{{.id}}'
  say: '{{ .space | default "x" }}'
  finds: "element 1 of its list: there is no key 'space'"
  fails: map has no entry for key "space"
bad-name:
  spec: {generators: [git: {repoURL: $GIT, revision: main, directories: [{path: addons/M*}]}]}
  name: '{{path.basename}}'
  finds: not a valid name
  fails: Invalid value
twice:
  spec: {generators: [list: {elements: [{id: a}, {id: b}, {id: a}]}]}
  name: '{{id}}'
  finds: to both element 1 of its list and element 3 of its list
  fails: duplicate name
number:
  spec: {generators: [list: {elements: [{id: a, replicas: 2}]}]}
  name: '{{id}}'
  finds: only strings
  fails: error parsing value as string
key-twice:
  spec: {generators: [matrix: {generators: [list: {elements: [{id: a}]}, list: {elements: [{id: b}]}]}]}
  name: '{{id}}'
  finds: gets the key 'id' from both
  fails: found duplicate key id
three:
  spec: {generators: [matrix: {generators: [list: {elements: [{id: a}]}, clusters: {}, clusters: {}]}]}
  name: '{{id}}'
  finds: a matrix takes two
  fails: more than two generators
merge-keys:
  spec:
    generators: [merge: {mergeKeys: [env], generators: [list: {elements: [{id: a, env: x}, {id: b, env: x}]}, list: {elements: [{env: x}]}]}]
  name: '{{id}}'
  finds: have the same env
  fails: not unique
broken-patch:
  spec: {goTemplate: true, generators: [list: {elements: [{id: a}]}], templatePatch: 'spec: [{{ .id }}'}
  name: '{{.id}}'
  finds: has a templatePatch
  fails: error while converting template to json
