# Saving and restoring, of every kind of object.

"""
What a snapshot says of itself: its length in `bytes`, its `kind`, such as `:filter`, and its `real_bytes`. Unless it
has the `same_streams`, the run is as valid, but goes on with other random numbers than the release that saved it.
"""
struct SnapshotInfo
    bytes::Int
    format_version::Int
    stream_version::Int
    real_bytes::Int
    same_streams::Bool
    kind::Symbol
end

SnapshotInfo(raw::kac_snapshot_info) = SnapshotInfo(raw.bytes, raw.format_version, raw.stream_version, raw.real_bytes,
                                                    raw.same_streams != 0, Symbol(unsafe_string(raw.kind)))

show(io::IO, info::SnapshotInfo) =
    print(io, "SnapshotInfo(", join(("$k = $(repr(getfield(info, k)))" for k in fieldnames(SnapshotInfo)), ", "), ")")

"Checks the snapshot at the start of these bytes, and returns its `SnapshotInfo`."
function describe_snapshot(snapshot::AbstractVector{UInt8})
    info = Ref{kac_snapshot_info}()
    check(kac_describe_snapshot(contiguous(UInt8, snapshot), length(snapshot), info))
    return SnapshotInfo(info[])
end

whole(object::Object) = object
whole(::Union{Cloud,Nest}) = refuse("this is a view: save or restore the object that it belongs to")

"The length of the object's snapshot as it stands, or 0 if it has failed. It is never above `Kac.bytes(object)`."
snapshot_bytes(object::Object) = Int(invoke_on(kac_snapshot_bytes, whole(object)))

"Writes a snapshot at the start of the buffer, and returns a view of that part. A failure writes nothing."
save!(buffer::Contiguous{UInt8}, object::Object) =
    view(buffer, 1:Int(output(kac_save, Csize_t, whole(object), writable(buffer), length(buffer))))

"The object's state as a vector of bytes, for [`restore!`](@ref). Its model is not among them."
save(object::Object) = parent(save!(Vector{UInt8}(undef, snapshot_bytes(object)), object))

"""
    restore!(object, snapshot)

Gives an object that was made with the same model, sizes and options the state at the start of these bytes, which also
clears a failure, and returns their `SnapshotInfo`. A refusal changes nothing, and its `argument` names the difference.
"""
function restore!(object::Object, snapshot::AbstractVector{UInt8})
    info = output(kac_restore, kac_snapshot_info, whole(object), contiguous(UInt8, snapshot), length(snapshot))
    changed!(object)
    return SnapshotInfo(info)
end
