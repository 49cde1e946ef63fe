# Checks of the package's own code, which stand in for a linter.

# Julia's objects never move and their contexts never change, so nothing has to be bound again. Spreading over
# ranks is for C and C++, and the bootstrap filter's own init only leaves code out of a static link.
const NOT_WRAPPED = [:kac_sampler_set_context, :kac_confinement_set_context, :kac_spectrum_set_context,
                     :kac_splitting_set_context, :kac_path_chain_set_context, :kac_pmmh_set_context,
                     :kac_rejuvenator_set_target, :kac_islands_spread_bytes, :kac_islands_spread_init,
                     :kac_islands_spread_refusal, :kac_smc2_spread_bytes, :kac_smc2_spread_init,
                     :kac_smc2_spread_refusal, :kac_filter_bootstrap_init, :kac_filter_bootstrap_refusal]

globals!(found, name::GlobalRef) = push!(found, name)
globals!(found, code::Expr) = foreach(part -> globals!(found, part), code.args)
globals!(found, code::Core.ReturnNode) = globals!(found, code.val)
globals!(found, _) = found

used = Set{GlobalRef}()
Base.visit(Core.methodtable) do method
    if method.module in (Kac, Kac.Maths) && isdefined(method, :source)
        foreach(statement -> globals!(used, statement), Base.uncompressed_ast(method).code)
    end
end

functions = filter(name -> startswith(String(name), "kac_") && getglobal(Kac.Raw, name) isa Function, names(Kac.Raw))
@test setdiff(functions, (name.name for name in used), NOT_WRAPPED) == []
@test NOT_WRAPPED ⊆ functions
@test [name for name in used if !isdefined(name.mod, name.name) && !Base.isgensym(name.name)] == []
@test filter(name -> !isdefined(Kac, name), names(Kac)) == []
@test Docs.undocumented_names(Kac) == []
@test detect_ambiguities(Kac; recursive = true) == []
@test pkgversion(Kac) == Kac.release_number(Kac.KAC_VERSION)

untidy(line) = textwidth(line) > 120 || occursin(r"\t|\s$", line)
@test [file => line for (folder, _, files) in walkdir(pkgdir(Kac)) for file in files
       if endswith(file, ".jl") && file != "raw.jl" for line in eachline(joinpath(folder, file)) if untidy(line)] == []
