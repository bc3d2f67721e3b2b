title: Ankaios

frames:
  state:
    files:
      example.yaml: |
        apiVersion: v1
        <example>
  workload:
    files:
      example.yaml: |
        apiVersion: v1
        workloads:
          web:
            agent: gateway
            runtime: podman
            runtimeConfig: "image: nginx"
            <example>
        configs:
          site: {port: "8080"}
  runtime:
    files:
      example.yaml: |
        apiVersion: v1
        workloads:
          web:
            agent: gateway
            configs: {site: site}
            <example>
        configs:
          site: {port: "8080"}
  file:
    files:
      example.yaml: |
        apiVersion: v1
        workloads:
          web:
            agent: gateway
            runtime: podman
            runtimeConfig: "image: nginx"
            configs: {site: site}
            files:
              <example>
        configs:
          site: {port: "8080", hosts: [a, b]}
  access:
    files:
      example.yaml: |
        apiVersion: v1
        workloads:
          web:
            agent: gateway
            runtime: podman
            runtimeConfig: "image: nginx"
            controlInterfaceAccess:
              allowRules:
                <example>
  environment:
    files:
      example.yaml: |
        apiVersion: v1
        workloads:
          web: {agent: gateway, runtime: podman, runtimeConfig: "image: nginx", configs: {env: site}, envFrom: [env]}
        configs:
          <example>
  update:
    files:
      old.yaml: &stored |
        apiVersion: v1
        configs:
          site: {port: "8080"}
      example.yaml: <example>

rules:
  api-version.unsupported:
    severity: error
    summary: The manifest's `apiVersion` is neither `v1` nor `v0.1`.
    reason: The server refuses any other version.
    wrong: "apiVersion: v2\nworkloads: {}\n"
    right: &empty "apiVersion: v1\nworkloads: {}\n"

  api-version.deprecated:
    severity: warning
    summary: The manifest is of version `v0.1`.
    reason: The server still takes it, with a warning. `setpoint convert --to v1` rewrites its tags and access rules.
    wrong: "apiVersion: v0.1\nworkloads: {}\n"
    right: *empty

  field.misspelt:
    severity: error
    summary: A key is nearly the name of a field.
    reason: Ankaios would ignore it, and so silently drop the workloads, files or settings under it.
    frame: file
    wrong: "- {mount_point: /etc/motd, data: hello}"
    right: &file "- {mountPoint: /etc/motd, data: hello}"

  field.no-value:
    severity: error
    summary: An optional field is null, or has nothing after its colon.
    reason: >
      Ankaios takes a bare colon only after `workloads`, the state's `configs`, `controlInterfaceAccess` and its lists of rules,
      and a written `null` after none of its maps and lists.
    frame: workload
    wrong: "tags:"
    right: "tags: {}"

  field.setpoint-only:
    severity: warning
    summary: A manifest uses `mode`, `owner` or `envFrom`, which Ankaios itself ignores.
    reason: They take effect only in what `setpoint render --out` writes. Ignore the rule if that is what you deploy.
    frame: file
    wrong: '- {mountPoint: /etc/motd, data: hello, mode: "0640"}'
    right: *file

  name.invalid:
    severity: error
    summary: A name has characters that its consumer refuses, or too many.
    reason: >
      Ankaios takes 1 to 63 letters, digits, `-` and `_` for a workload, config, config key or alias, and any number of them for
      a rendered `agent`. In a map in a list in a list only `ank apply` looks, so there it is a warning. Kubernetes takes
      lower-case letters, digits and `-`, and in an object's name also `.`.
    frame: state
    wrong: "configs: {site: {nginx.conf: text}}"
    right: "configs: {site: {nginx_conf: text}}"

  tags.wrong-form:
    severity: error
    summary: The tags have the form of the other version.
    reason: They are a map in `v1` and a list of `key` and `value` in `v0.1`, and the server refuses a mix.
    frame: workload
    wrong: "tags: [{key: team, value: line-3}]"
    right: &tags "tags: {team: line-3}"

  apply.refused:
    severity: warning
    summary: A starting Ankaios server takes the manifest, but `ank apply` refuses it.
    reason: >
      `ank apply` wants only letters, digits, `-` and `_` in a tag's key, and beside those only plain `{{alias.key}}` tags in
      `agent`.
    frame: workload
    wrong: "tags: {example.com/team: line-3}"
    right: *tags

  runtime.unknown:
    severity: warning
    summary: The runtime is none of `podman`, `podman-kube` and `containerd`.
    reason: The server takes any name. The workload then fails on an agent that has no such runtime.
    frame: runtime
    wrong: "runtime: docker\nruntimeConfig: 'image: nginx'"
    right: &runtime "runtime: podman\nruntimeConfig: 'image: nginx'"

  runtime-config.unreadable:
    severity: warning
    summary: The rendered `runtimeConfig` is not what its runtime reads.
    reason: >
      To the server it is only text. The agent reads it as YAML, and needs `image`, or `manifest` for `podman-kube`. A config
      value with a quote or a line break in it is a common cause.
    frame: runtime
    wrong: "runtime: podman\nruntimeConfig: nginx"
    right: *runtime

  runtime-config.ignored-field:
    severity: warning
    summary: The rendered `runtimeConfig` has a key that its runtime does not know.
    reason: The workload would start without those options.
    frame: runtime
    wrong: "runtime: podman\nruntimeConfig: '{image: nginx, commandOption: [--rm]}'"
    right: "runtime: podman\nruntimeConfig: '{image: nginx, commandOptions: [--rm]}'"

  config.unknown:
    severity: error
    summary: A workload's alias refers to a config that is not in the state.
    reason: The server refuses it even if no template reads the alias. This is also why a config in use cannot be deleted.
    frame: workload
    wrong: "configs: {site: plant}"
    right: "configs: {site: site}"

  config.too-large:
    severity: error
    summary: The keys and values of a config have more than 1 MiB in UTF-8.
    reason: >
      In Ankaios the whole state is held in the server's memory and sent to agents, and `--max-config-size` sets another limit.
      Kubernetes refuses more than 1 MiB of values in a ConfigMap or a Secret, and more than 256 KiB of annotations.
    frame: state
    run: validate ./example.yaml --max-config-size 10
    wrong: "configs: {site: {greeting: good morning}}"
    right: &site 'configs: {site: {port: "8080"}}'

  value.not-base64:
    severity: error
    summary: A value of `binaryData`, or of a Secret's `data`, is not standard base64 with padding.
    reason: >
      Kubernetes refuses such a ConfigMap or Secret, and an Ankaios config of that shape is held to the same. The Ankaios server
      accepts such a file, and the workload then fails to start on its agent.
    frame: state
    wrong: "configs: {site: {binaryData: {logo: hello}}}"
    right: "configs: {site: {binaryData: {logo: aGVsbG8=}}}"

  config.key-in-both:
    severity: error
    summary: A config has one key under both `data` and `binaryData`.
    reason: In a ConfigMap the two share one set of keys.
    frame: state
    wrong: "configs: {site: {data: {logo: hello}, binaryData: {logo: aGVsbG8=}}}"
    right: "configs: {site: {data: {motd: hello}, binaryData: {logo: aGVsbG8=}}}"

  config.nothing-to-delete:
    severity: warning
    summary: A key given to `config delete` is not in the state.
    reason: Ankaios does nothing for it, so a typo would leave the config in place.
    wrong: {text: *stored, run: config delete ./example.yaml sight}
    right: {text: *stored, run: config delete ./example.yaml site}

  edit.refused:
    severity: error
    summary: A file cannot be changed in place without losing something.
    reason: >
      A command that rewrites a file changes only the lines concerned, and reads the result back. If that is not the data
      that was meant, nothing is written.
    run: config delete ./example.yaml old
    wrong: |
      apiVersion: v1
      configs:
        old: &name port
        site: {*name : "8080"}
    right: |
      apiVersion: v1
      configs:
        old: &name port
        site: {port: "8080"}

  template.syntax:
    severity: error
    summary: A template cannot be parsed.
    reason: >
      The server refuses the whole state. Braces that are meant for another program, such as a Go template, need a backslash
      before them.
    frame: file
    wrong: "- {mountPoint: /etc/format, data: '{{.State}}'}"
    right: "- {mountPoint: /etc/format, data: '\\{{.State}}'}"

  template.unresolved:
    severity: error
    summary: A path in a template leads to no value.
    reason: >
      Ankaios renders strictly. A template sees only the workload's aliases and, inside `each` or `with`, only the current item,
      unless the path starts with `../` or `@root.`.
    frame: file
    wrong: "- {mountPoint: /etc/port, data: '{{site.prot}}'}"
    right: &port "- {mountPoint: /etc/port, data: '{{site.port}}'}"

  template.bad-call:
    severity: error
    summary: A template uses a helper or partial that does not exist, or gives one what it cannot take.
    reason: Ankaios has only the helpers built into its template library, and the partial `indent`.
    frame: file
    wrong: "- {mountPoint: /etc/port, data: '{{quote site.port}}'}"
    right: *port

  template.not-rendered:
    severity: warning
    summary: A workload has template tags and no `configs`.
    reason: Ankaios renders only workloads that have an alias, so the braces reach the agent as they are.
    frame: workload
    wrong: "files: [{mountPoint: /etc/port, data: '{{site.port}}'}]"
    right: "files: [{mountPoint: /etc/port, data: '{{site.port}}'}]\nconfigs: {site: site}"

  limit.template:
    severity: error
    summary: A template nests too deeply, takes too many steps or gives too much output.
    reason: A few loops inside one another, or a partial that includes itself, could otherwise use up time and memory.
    frame: file
    wrong: "- {mountPoint: /etc/port, data: '{{#*inline \"p\"}}{{> p}}{{/inline}}{{> p}}'}"
    right: *port

  file.invalid-mount-point:
    severity: error
    summary: A mount point is not the absolute path of a file.
    reason: The server accepts it, and the workload then fails to start on its agent.
    frame: file
    wrong: "- {mountPoint: etc/motd, data: hello}"
    right: *file

  file.invalid-mode:
    severity: error
    summary: A file's `mode` is not octal text from `0000` to `0777`.
    reason: It is applied to the file that `setpoint render --out` writes.
    frame: file
    wrong: "- {mountPoint: /etc/motd, data: hello, mode: rw-r}"
    right: '- {mountPoint: /etc/motd, data: hello, mode: "0640"}'

  file.invalid-owner:
    severity: error
    summary: A file's `owner` is not a numeric `uid` or `uid:gid`.
    reason: The names of a container's users are not known where the file is written.
    frame: file
    wrong: "- {mountPoint: /etc/motd, data: hello, owner: nginx}"
    right: '- {mountPoint: /etc/motd, data: hello, owner: "101:101"}'

  file.two-contents:
    severity: warning
    summary: A file has both `data` and `binaryData`.
    reason: Ankaios takes `data` and drops the other.
    frame: file
    wrong: "- {mountPoint: /etc/motd, data: hello, binaryData: aGVsbG8=}"
    right: *file

  file.duplicate-mount-point:
    severity: warning
    summary: Two files of a workload have one mount point.
    reason: The later overwrites the earlier.
    frame: file
    wrong: "- {mountPoint: /etc/motd, data: hello}\n- {mountPoint: /etc//motd, data: goodbye}"
    right: &two-files "- {mountPoint: /etc/motd, data: hello}\n- {mountPoint: /etc/issue, data: goodbye}"

  file.nested-mount-point:
    severity: error
    summary: One file's mount point lies inside another's.
    reason: One path cannot be both a file and a folder, so the agent cannot create the two.
    frame: file
    wrong: "- {mountPoint: /etc/motd, data: hello}\n- {mountPoint: /etc/motd/issue, data: goodbye}"
    right: *two-files

  file.templated-mount-point:
    severity: warning
    summary: A mount point holds a template tag.
    reason: Only `agent`, `runtimeConfig`, `data` and `binaryData` are rendered.
    frame: file
    wrong: "- {mountPoint: '/etc/{{site.port}}', data: hello}"
    right: *file

  file.unsupported-runtime:
    severity: warning
    summary: A `podman-kube` workload has files.
    reason: The server accepts it, and the runtime then refuses to start it.
    frame: runtime
    wrong: "runtime: podman-kube\nruntimeConfig: 'manifest: text'\nfiles: [{mountPoint: /etc/motd, data: hello}]"
    right: "runtime: podman\nruntimeConfig: 'image: nginx'\nfiles: [{mountPoint: /etc/motd, data: hello}]"

  env.unknown-alias:
    severity: error
    summary: An entry of `envFrom` is not one of the workload's aliases.
    reason: Like a template, it names the alias and not the config's own key.
    frame: workload
    wrong: "configs: {env: site}\nenvFrom: [site]"
    right: "configs: {env: site}\nenvFrom: [env]"

  env.not-pairs:
    severity: error
    summary: A config that `envFrom` lists is not a flat map of text.
    reason: A variable holds one piece of text, without a NUL.
    frame: environment
    wrong: "site: {HOSTS: [a, b]}"
    right: "site: {HOSTS: 'a,b'}"

  env.invalid-name:
    severity: error
    summary: A key of a config that `envFrom` lists cannot name a variable.
    reason: Shells and many programs see only names of letters, digits and `_` that do not start with a digit.
    frame: environment
    wrong: "site: {log-level: debug}"
    right: "site: {LOG_LEVEL: debug}"

  env.no-command-options:
    severity: error
    summary: A workload has `envFrom` and no `commandOptions` that the variables could go into.
    reason: Only `podman` and `containerd` have them, and only if the `runtimeConfig` can be read.
    frame: runtime
    wrong: "runtime: podman-kube\nruntimeConfig: 'manifest: text'\nenvFrom: [site]"
    right: "runtime: podman\nruntimeConfig: 'image: nginx'\nenvFrom: [site]"

  dependency.cycle:
    severity: error
    summary: Workloads depend on one another in a circle.
    reason: None of them could start, whatever the conditions, and the server refuses the whole update.
    frame: workload
    wrong: "dependencies: {web: ADD_COND_RUNNING}"
    right: "dependencies: {}"

  dependency.absent:
    severity: warning
    summary: A workload depends on one that is not in the state.
    reason: That is valid, but the workload waits until the other is added.
    frame: workload
    wrong: "dependencies: {database: ADD_COND_RUNNING}"
    right: "dependencies: {}"

  port.published-twice:
    severity: warning
    summary: Two workloads on one agent publish the same port of its host.
    reason: The server accepts both, but the runtime cannot start whichever comes second.
    frame: state
    wrong: |
      workloads:
        web: {agent: gateway, runtime: podman, runtimeConfig: "{image: nginx, commandOptions: [-p, '8080:80']}"}
        api: {agent: gateway, runtime: podman, runtimeConfig: "{image: httpd, commandOptions: [-p, '8080:80']}"}
    right: |
      workloads:
        web: {agent: gateway, runtime: podman, runtimeConfig: "{image: nginx, commandOptions: [-p, '8080:80']}"}
        api: {agent: gateway, runtime: podman, runtimeConfig: "{image: httpd, commandOptions: [-p, '8081:80']}"}

  access.invalid-mask:
    severity: error
    summary: A mask of an access rule is not names and `*` joined by dots.
    reason: The server refuses it. A `*` stands for a whole segment, and an empty mask does not mean everything.
    frame: access
    wrong: "- {type: StateRule, operation: Read, filterMasks: [desiredState.work*]}"
    right: &rule "- {type: StateRule, operation: Read, filterMasks: [desiredState.workloads.*]}"

  access.invalid-workload-name:
    severity: error
    summary: A name in a `LogRule` is not a workload's name with at most one `*`.
    reason: The server refuses it.
    frame: access
    wrong: "- {type: LogRule, workloadNames: ['*sensor*']}"
    right: "- {type: LogRule, workloadNames: [sensor*]}"

  access.old-spelling:
    severity: warning
    summary: A `v1` manifest has `filterMask`.
    reason: A starting server takes the old spelling, but the schema that `ank apply` checks against does not.
    frame: access
    wrong: "- {type: StateRule, operation: Read, filterMask: [desiredState.workloads.*]}"
    right: *rule

  access.both-spellings:
    severity: error
    summary: A rule has both `filterMask` and `filterMasks`.
    reason: To Ankaios that is one field given twice.
    frame: access
    wrong: "- {type: StateRule, operation: Read, filterMask: [agents], filterMasks: [workloadStates]}"
    right: "- {type: StateRule, operation: Read, filterMasks: [agents, workloadStates]}"

  mask.no-such-field:
    severity: error
    summary: An update mask leads through text or a list, or deletes below something that is not there.
    reason: The server rejects the update. A list can only be replaced whole.
    wrong: {text: *stored, run: plan ./example.yaml ./example.yaml --mask configs.site}
    right: &masked {text: *stored, run: plan ./example.yaml ./example.yaml --mask desiredState.configs.site}

  mask.no-effect:
    severity: warning
    summary: An update mask matches nothing in the state or in the update.
    reason: The server takes it as the deletion of what is gone already, so a typo changes nothing and says nothing.
    wrong: {text: *stored, run: plan ./example.yaml ./example.yaml --mask desiredState.configs.sight}
    right: *masked

  mask.wildcard:
    severity: warning
    summary: An update mask ends in `*`.
    reason: A `*` is a wildcard when a state is read. In an update it is only a key that is not there.
    wrong: {text: *stored, run: plan ./example.yaml ./example.yaml --mask desiredState.configs.*}
    right: *masked

  mask.entry-in-two-files:
    severity: error
    summary: Two manifests of one `--merge` have the same workload or config.
    reason: Neither could be said to win, so `ank apply` refuses them.
    frame: update
    run: plan ./old.yaml ./changes --merge
    wrong: {text: *stored, files: {changes/a.yaml: *stored, changes/b.yaml: *stored}}
    right: {text: *stored, files: {changes/a.yaml: *stored}}

  document.not-a-manifest:
    severity: error
    summary: Masks or `config` are used on a document that is no Ankaios manifest.
    reason: Taken as an update, it would have nothing at any mask, and so delete all that the masks name.
    frame: update
    run: plan ./old.yaml ./example.yaml --mask desiredState.configs.site
    wrong: 'site: {port: "9090"}'
    right: 'configs: {site: {port: "9090"}}'
