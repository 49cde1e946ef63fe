# Statistics is a weak dependency because Pkg needs a registry to install a package that requires it.
module KacStatisticsExt

import Kac, Statistics

for (theirs, ours) in (:mean => :mean, :var => :variance, :cov => :covariance, :quantile => :quantile)
    @eval Statistics.$theirs(object::Kac.Object, arguments::Vararg{Union{Kac.Object,Real,AbstractVector},N};
                             options...) where {N} = Kac.$ours(object, arguments...; options...)
end

Statistics.std(object::Kac.Object, arguments::Integer...; options...) =
    sqrt.(Kac.variance(object, arguments...; options...))
Statistics.median(object::Kac.Object; options...) = Kac.quantile(object, 0.5; options...)

end
