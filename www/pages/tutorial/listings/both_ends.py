def fewest_moves(start: str, target: str) -> int:
    if start == target:
        return 0
    layer, depth = [start], {start: 0}
    far_layer, far_depth = [target], {target: 0}
    while layer:
        grown = []
        for code in layer:
            for other in neighbours(code):
                if other in depth:
                    continue
                depth[other] = depth[code] + 1
                if other in far_depth:
                    return depth[other] + far_depth[other]
                grown.append(other)
        layer = grown
        # @changeSides
        if len(far_layer) < len(layer):
            layer, far_layer = far_layer, layer
            depth, far_depth = far_depth, depth
    return -1
