Foresolve comes with these libraries in lib/. Each is unchanged, and is under the licence that its makers name.
Their jars hold their own notices. The native code of OR-Tools includes further solvers and libraries, such as
SCIP, HiGHS and those of COIN-OR, each under its own licence.

<#list dependencyMap as entry>
<#assign library = entry.getKey()/>
${library.groupId}:${library.artifactId}:${library.version}
    ${entry.getValue()?join("; ")}
<#if library.url??>
    ${library.url}
</#if>
</#list>
