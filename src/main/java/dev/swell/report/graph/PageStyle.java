package dev.swell.report.graph;

/** The page's style sheet. */
final class PageStyle {
    static final String TEXT =
            ":root { --width: " + DiagramLayout.WIDTH + "px; --height: " + DiagramLayout.HEIGHT + "px }\n"
                    + """
            :root { color-scheme: light dark; --page: #fff; --lane: #f3f6fa; --box: #fff; --border: #c5cfdc; --ink: #16202e;
              --soft: #566477; --edge: #8493a8; --accent: #0b62d6; --warning: #b45309; --error: #d01f2e }
            @media (prefers-color-scheme: dark) {
              :root { --page: #0e131b; --lane: #161d28; --box: #1f2937; --border: #3d4a5d; --ink: #e8edf4;
                --soft: #9eacbf; --edge: #6b7b92; --accent: #6cb0ff; --warning: #f0a93b; --error: #ff7079 }
            }
            * { box-sizing: border-box; margin: 0 }
            body { height: 100vh; display: grid; grid-template: auto minmax(0, 1fr) min(200px, 35vh) / minmax(0, 1fr);
              background: var(--page); color: var(--ink); font: 14px/1.45 Inter, system-ui, sans-serif }
            ul { padding: 0; list-style: none }
            a { color: var(--accent) }
            small, .hint { color: var(--soft); font-weight: 400 }
            .defs { position: absolute; width: 0; height: 0 }
            #arrow { fill: var(--edge); fill: context-stroke }
            header { display: flex; flex-wrap: wrap; gap: 6px 24px; align-items: center; padding: 12px 24px;
              border-bottom: 1px solid var(--border); font-size: 13px }
            h1 { font-size: 16px; margin-right: auto }
            .legend { display: flex; flex-wrap: wrap; gap: 4px 16px; color: var(--soft) }
            .legend i { display: inline-block; width: 24px; margin-right: 6px; vertical-align: middle; border-top: 2px solid var(--edge) }
            .legend .follows { border-top-style: dashed }
            .legend .broken { border-color: var(--error) }
            main { overflow: auto; scroll-padding: 48px }
            nav { position: sticky; left: 0; display: flex; flex-wrap: wrap; gap: 4px 16px; padding: 12px 24px 0 }
            section { box-sizing: content-box; padding: 16px 24px 4px; min-width: 320px }
            h2, .general { position: sticky; left: 24px; width: calc(100vw - 72px) }
            h2 { font-size: 20px }
            h2 small { font-size: 13px; margin-left: 8px }
            .general { font-size: 13px; margin-top: 4px }
            .waves { position: sticky; top: 0; z-index: 3; height: 38px; background: var(--page) }
            .waves span { position: absolute; top: 12px; width: var(--width); text-align: center; font-size: 13px; font-weight: 600;
              white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
            .canvas { position: relative }
            .canvas svg { position: absolute; inset: 0; pointer-events: none }
            .lane { position: absolute; left: 0; right: 0; border-radius: 12px; background: var(--lane) }
            .lane h3 { position: sticky; left: 0; width: max-content; padding: 7px 20px; font-size: 12px; color: var(--soft) }
            .node { position: absolute; z-index: 2; width: var(--width); height: var(--height); padding: 0 10px; cursor: pointer;
              border: 1px solid var(--border); border-radius: 8px; background: var(--box); color: inherit;
              font: 600 12.5px/15px Inter, system-ui, sans-serif; text-align: left; box-shadow: 0 1px 2px #0f172a14 }
            .node span { display: block; max-height: 30px; overflow: hidden; overflow-wrap: anywhere }
            .node span:has(+ small:empty) { max-height: 45px }
            .node small { display: block; font-size: 11.5px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
            .node.external { border-style: dashed; box-shadow: none; background: var(--lane) }
            .node.warning { border-color: var(--warning) }
            .node.error { border: 2px solid var(--error) }
            .badge { display: inline-block; width: 16px; height: 16px; margin-right: 6px; border-radius: 8px; text-align: center;
              font-size: 11px; line-height: 16px; color: var(--page); background: var(--warning) }
            .badge.error { border-radius: 3px; background: var(--error) }
            .node .badge { position: absolute; top: -7px; right: -12px }
            .edge { outline: none }
            .edge path { fill: none }
            .edge .reach { stroke: transparent; stroke-width: 9; pointer-events: stroke }
            .edge .line { stroke: var(--edge); stroke-width: 1.25; marker-end: url(#arrow) }
            .edge.follows .line { stroke-dasharray: 5 4 }
            .edge.implied { opacity: .35 }
            body:not(.all) .edge.implied:not(.lit) { display: none }
            body:not(.all) .edge.implied .reach { pointer-events: none }
            .picking .node:not(.lit) { color: var(--soft); box-shadow: none }
            .picking .edge:not(.lit) { opacity: .3 }
            .edge.lit { opacity: 1 }
            .edge.lit .line { stroke: var(--accent); stroke-width: 2 }
            .edge.broken .line { stroke: var(--error); stroke-width: 2 }
            .edge:focus-visible .line { stroke-width: 3.5 }
            .node.lit { box-shadow: 0 0 0 1.5px var(--accent) }
            .node.picked, .node:focus-visible { outline: 3px solid var(--accent); outline-offset: 1px }
            aside { overflow: auto; padding: 14px 24px; border-top: 1px solid var(--border); font-size: 13px; overflow-wrap: anywhere }
            aside .sentence { font-size: 15px }
            .details { display: grid; grid-template-columns: 2fr 3fr 4fr; gap: 28px }
            .details h3 { font-size: 16px }
            .details h4 { font-size: 12px; color: var(--soft); margin-bottom: 2px }
            .details p + h4 { margin-top: 10px }
            .details li { margin-bottom: 3px }
            @media (max-width: 700px) { .details { grid-template-columns: 1fr; gap: 10px } }
            @media print { body { display: block; height: auto } main { overflow: visible } aside, header label { display: none } }
            """;

    private PageStyle() {}
}
